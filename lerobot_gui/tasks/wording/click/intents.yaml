click:
  says: Click a button, menu item or icon once.
  slots:
    target: The control, as a whole noun phrase that may be a name, a relation or a rough point. Add no article
      or kind to it
