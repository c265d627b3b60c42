solve:
  says: Drag a slider's knob until a disc in the middle of a picture, which it turns, matches the picture. It
    is a picture puzzle for fun.
solve_from:
  says: The same, with the knob given by a rough point.
  slots:
    point: 'A rough point: ''(412, 300)'''
