solve:
  says: Drag a loose jigsaw piece into the gap in a picture. It is a picture puzzle for fun.
solve_from:
  says: The same, with the piece given by a rough point.
  slots:
    point: 'A rough point: ''(412, 300)'''
