"""A maze as marks: its walls or roads, its route and its markers."""
