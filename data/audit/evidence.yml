# Experiments for `cubetutor audit evidence`. Each runs every combination of the values in its lists.
# verifier: `joint` reads the passages together, as in the paper. `separate` reads each alone and goes by the
# surest. `tutor` is the guarded reading that students get, and works only on the handbook.
- id: handbook
  data: handbook
  limit: 24
  verifier: [joint, separate, tutor]
  explainer: [lime, shap, random]
  noise: [2]
  samples: [500]
  seed: [1]
