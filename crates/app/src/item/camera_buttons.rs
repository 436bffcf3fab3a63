use crate::action::CameraMove;
use crate::widgets::Glyph;

/// Each movement with its icon. The first three suit any board.
#[rustfmt::skip]
pub const CAMERA_BUTTONS: [(CameraMove, Glyph); 5] = [
    (CameraMove::ZoomOut, &[&[[-1.0, 0.0], [1.0, 0.0]]]),
    (CameraMove::ZoomIn, &[&[[-1.0, 0.0], [1.0, 0.0]], &[[0.0, -1.0], [0.0, 1.0]]]),
    (CameraMove::WholeBoard, &[
        &[[0.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [0.0, -1.0], [0.0, 1.0]],
        &[[-1.0, 0.0], [1.0, 0.0]],
    ]),
    (CameraMove::FitMarks, &[
        &[[-1.0, -0.3], [-1.0, -1.0], [-0.3, -1.0]], &[[0.3, -1.0], [1.0, -1.0], [1.0, -0.3]],
        &[[1.0, 0.3], [1.0, 1.0], [0.3, 1.0]], &[[-0.3, 1.0], [-1.0, 1.0], [-1.0, 0.3]],
    ]),
    (CameraMove::LastMove, &[
        &[[-1.15, 0.0], [-0.4, 0.0]], &[[0.4, 0.0], [1.15, 0.0]],
        &[[0.0, -1.15], [0.0, -0.4]], &[[0.0, 0.4], [0.0, 1.15]],
    ]),
];
