"""Finds the convention that a solution uses. It only proposes: a pass rests on a full run."""
