/// Numbers that are fitted by Adam, with decoupled weight decay.
pub struct Parameters {
    pub values: Vec<f32>,
    /// Summed over a batch, and cleared by [`step`](Self::step).
    pub gradients: Vec<f32>,
    moments: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Parameters {
    pub fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradients: zeros.clone(), moments: zeros.clone(), squares: zeros, steps: 0 }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.998];
        // Keeps the moments of unused numbers from fading into slow subnormals.
        const FLOOR: f32 = 1e-12;
        self.steps += 1;
        let [first, second] = MEMORY.map(|memory| 1.0 / (1.0 - memory.powi(self.steps)));
        let state = self.moments.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (moment, square)) in
            self.values.iter_mut().zip(&mut self.gradients).zip(state)
        {
            let gradient = std::mem::take(gradient) + FLOOR;
            *moment = MEMORY[0] * *moment + (1.0 - MEMORY[0]) * gradient;
            *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * gradient * gradient;
            *value -=
                rate * (first * *moment / ((second * *square).sqrt() + 0.02) + decay * *value);
        }
    }
}
