"""Views and records as text, buttons and pictures. Nothing here sends or stores."""
