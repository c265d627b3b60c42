reveal:
  says: Drag the scrollbar until the entry is in view. It does not say which way.
  slots: {entry: The name of an entry of the list}
reveal_pointed:
  says: The same, with the scrollbar's thumb given by a rough point.
  slots: {entry: The name of an entry of the list, point: "'(412, 300)'"}
