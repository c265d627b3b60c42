named:
  says: A thing by its name. A third of the templates are the name alone.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    name: Its name
  optional:
  - kind
  fragment: true
at_point:
  says: The thing at or near a point.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    point: 'A rough point: ''(412, 300)'''
  optional:
  - kind
  fragment: true
left_of:
  says: The thing that is directly left of another one.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    other: The other one's name
  optional:
  - kind
  fragment: true
right_of:
  says: The thing that is directly right of another one.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    other: The other one's name
  optional:
  - kind
  fragment: true
above:
  says: The thing that is directly above another one.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    other: The other one's name
  optional:
  - kind
  fragment: true
below:
  says: The thing that is directly below another one.
  slots:
    kind: 'What it is, without an article: ''file'', ''folder'', ''clip'', ''menu item'', ''icon'''
    other: The other one's name
  optional:
  - kind
  fragment: true
nth_clip:
  says: A video clip by its place on a track, counted from the left.
  slots:
    nth: '''second'' or ''2nd'''
    track: The track's name
  fragment: true
