"""LibreOffice Calc as a toolkit, for `cells`."""
