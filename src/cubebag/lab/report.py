"""A report is a run's results as `simulate` gives them, ready to print and to plot."""

from cubebag.lab.files import check_plot
from cubebag.lab.paths import FilePath
from cubebag.lab.results import Results
from cubebag.lab.text import as_text


class Report(Results):
    """Rates run from 0 to 1, and a win shared by k counts 1/k. `print` it for a table."""

    def plot(self, file: FilePath) -> None:
        """Draw the report to a .png, .svg or .pdf file. This needs the extra `plot`."""
        path = check_plot(file)
        from cubebag.lab.plot import save

        save(self, path)

    def __str__(self) -> str:
        return as_text(self)
