apply:
  says: In a video editor, drag an effect from its list onto a clip.
  slots:
    effect: The effect, as a whole noun phrase that may be a name, a relation or a rough point. Add no article
      or kind to it
    clip: The clip, as a whole noun phrase that may be a name, a relation or a rough point. Add no article or
      kind to it
