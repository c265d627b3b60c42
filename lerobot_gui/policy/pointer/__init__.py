"""The pointer recipe: it aims each gesture from one look at the screen, and the flow expert draws it."""
