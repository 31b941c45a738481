"""Files that people save and open.

`export_format` describes the file that moves people, results and games to another device.
`exporting` writes it, and `importing` merges it in. `uploads` reads one game or a list of cubes.
"""
