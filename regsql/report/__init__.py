"""The HTML report: each panel queries the public views, and `page` renders the panels into one file."""
