move:
  says: In a video editor, move a clip to another track, at the same time. It does not say up or down.
  slots:
    clip: The clip, as a whole noun phrase that may be a name, a relation or a rough point. Add no article or
      kind to it
    track: The track, as a whole noun phrase that may be a name, a relation or a rough point. Add no article
      or kind to it
