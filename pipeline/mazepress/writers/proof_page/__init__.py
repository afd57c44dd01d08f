"""The parts of proof.html: its data, markup, styles and scripts."""
