"""Words, their program, its steps and the calendar, on one screen."""
