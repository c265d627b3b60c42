"""What can be seen and pointed at: the real desktop, and a page in Chromium."""
