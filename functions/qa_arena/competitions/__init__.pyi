from ._attempts import after_grading as after_grading
