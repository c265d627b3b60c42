turn:
  says: Rotate something on a slide by an angle, from how it stands now.
  slots:
    element: The thing, as a whole noun phrase that may be a name, a relation or a rough point. Add no article
      or kind to it
    direction: '''clockwise'' or ''anticlockwise'', as an adverb'
    degrees: A bare number; the template gives the unit
turn_from:
  says: The same, for whatever has its rotation handle at a point.
  slots:
    point: 'A rough point: ''(412, 300)'''
    direction: '''clockwise'' or ''anticlockwise'', as an adverb'
    degrees: A bare number; the template gives the unit
clockwise:
  says: Clockwise, as an adverb or an adverbial phrase.
  fragment: true
anticlockwise:
  says: Anticlockwise, likewise.
  fragment: true
