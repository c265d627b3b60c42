solve:
  says: Drag a slider's knob to the right until a jigsaw piece, which follows it, fills the gap in a picture.
    It is a picture puzzle for fun.
solve_from:
  says: The same, with the knob given by a rough point.
  slots:
    point: 'A rough point: ''(412, 300)'''
