"""The pages of the app, and the figures and widgets that they share."""
