"""This package keeps people, and what they have done.

A token proves a device, a device holds people, and a person has results. Start at `person` and
`result`. Rungs (`ladder`), streaks (`days`), Your record (`profiles`) and `household` are worked
out from results alone. `devices`, `handovers` and `removals` add, move and remove people.
"""
