"""GTK 3 as a toolkit, for `resize_pane` and `scroll_to`."""
