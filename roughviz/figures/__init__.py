"""The core's results as Plotly figures."""
