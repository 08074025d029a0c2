"""A bare Streamlit page: a slider, and the phones' six heatmaps from plotly.express."""

import plotly.express as px
import streamlit as st

import roughviz as rv


@st.cache_resource
def matrices():
    phones = rv.example("phones")
    return [[rv.similarity(phones, name, scale) for name in phones.names] for scale in (1, 2)]


st.set_page_config(layout="wide")
alpha = st.sidebar.slider("α", 0.01, 1.0, 0.95, 0.01)
for row, of_scale in enumerate(matrices()):
    for column, (place, matrix) in enumerate(zip(st.columns(3), of_scale, strict=True)):
        figure = px.imshow(matrix, text_auto=".2f", height=260, zmin=0, zmax=1)
        figure.update_layout(
            coloraxis_colorscale=[[0, "white"], [alpha * 0.99, "blue"], [1, "orange"]], margin={"t": 10, "b": 10}
        )
        place.plotly_chart(figure, key=f"{row}-{column}")
