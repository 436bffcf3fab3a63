//! What a picture is made of.

pub(super) type Colour = [u8; 3];

pub(super) enum Figure {
    Block { corner: [f32; 2], size: [f32; 2], colour: Colour },
    Disc { centre: [f32; 2], radius: f32, colour: Colour },
    Text { centre: [f32; 2], height: f32, text: String, colour: Colour },
}

pub(super) struct Picture {
    pub(super) side: f32,
    pub(super) figures: Vec<Figure>,
}
