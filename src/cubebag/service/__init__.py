"""Every operation, as a plain call: `operation(caller, table, **arguments)`.

A front end hands `Service` a store and a means of thinking. `routes` lists the operations.
"""
