tio: [brain-flak, brainhack]
ato: [brainflak]
tio_flags: arguments
