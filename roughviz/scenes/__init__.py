"""What a visitor looks at, as plain Python that any host can draw. Nothing here imports Streamlit."""
