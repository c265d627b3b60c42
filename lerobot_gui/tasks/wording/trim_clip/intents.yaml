start:
  says: In a video editor, drag a clip's left edge to a time, leaving its end. That may make it longer or shorter.
  slots: &id001
    clip: The clip, as a whole noun phrase that may be a name, a relation or a rough point. Add no article or
      kind to it
    time: 'A time on the ruler: ''00:12'', ''0:12'' or ''12s'''
end:
  says: The same for its right edge, leaving its start.
  slots: *id001
from_point:
  says: The same, for whichever edge of a clip is at a point.
  slots:
    point: 'A rough point: ''(412, 300)'''
    time: 'A time on the ruler: ''00:12'', ''0:12'' or ''12s'''
