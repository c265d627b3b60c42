write:
  says: Write the text by hand with the pointer, on a paint program's canvas. Never type it. It must be plain
    where the text starts and ends, most often by quotes, and no full stop follows it directly without them.
  slots:
    text: One or two words
