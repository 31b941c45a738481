"""People, and what they have done.

A token proves a device, a device holds people, and a person has results. Start at `person` and
`result`. Rungs (`ladder`), streaks (`days`), `record` and `household` are worked out from results
alone. `devices` and `handovers` add, change, move and remove people.
"""
