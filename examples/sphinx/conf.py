project = "Probability DP"
author = "Knight Probability"

# examples/build puts the script and pour.png in _static/.
html_static_path = ["_static"]
html_js_files = ["knight-probability.js"]
