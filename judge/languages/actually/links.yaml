tio: [actually]
