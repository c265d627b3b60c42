"""The pointer policy that reads with an OCR, watches its drags and checks their result."""
