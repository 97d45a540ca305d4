"""Find out why a phrase gave the date that it gave."""
