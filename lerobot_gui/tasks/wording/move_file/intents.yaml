move:
  says: Move a file into a folder, on a desktop or in a file manager. Never copy it.
  slots:
    file: The file, as a whole noun phrase that may be a name, a relation or a rough point. Add no article or
      kind to it
    folder: The folder, as a whole noun phrase that may be a name, a relation or a rough point. Add no article
      or kind to it
