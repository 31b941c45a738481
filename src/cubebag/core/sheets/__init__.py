"""The parts of `cube_file`: rows from CSV or a workbook, their header, and their footers."""
