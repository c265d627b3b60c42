"""Tasks in real applications, each on a virtual X display of its own."""
