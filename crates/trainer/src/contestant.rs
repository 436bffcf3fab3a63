use std::sync::Arc;
use std::time::Duration;

use bondesjakk_engine::lab::network::Network;
use bondesjakk_engine::lab::patterns::PatternWeights;
use bondesjakk_engine::lab::{self, Tuning, Weights};
use bondesjakk_engine::{Engine, Limits, Options, Rules};

use crate::outcome::Outcome;
use crate::variant::Variant;

/// Roughly.
const NODES_A_MS: u64 = 400;
const BYTES_A_NODE: usize = 384;

/// An engine and its limits, such as `weights=new.bin,nodes=5000,gap=2.5`. The keys are `rule`
/// (first, since it chooses the weights), `weights` (a file, `patterns` for the built-in ones, or
/// `untrained`), `nodes`, `ms` and the search constants.
#[derive(Clone)]
pub struct Contestant {
    pub variant: Variant,
    pub weights: Weights,
    pub tuning: Tuning,
    pub limits: Limits,
}

impl Contestant {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut contestant = Self {
            variant: Variant::Freestyle,
            weights: Weights::of(Rules::FREESTYLE),
            tuning: Tuning::default(),
            limits: Limits::nodes(5000),
        };
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            contestant.set(key, value).map_err(|error| format!("{setting}: {error}"))?;
        }
        Ok(contestant)
    }

    fn set(&mut self, key: &str, value: &str) -> Outcome {
        match (key, value) {
            ("rule", _) => {
                self.variant = clap::ValueEnum::from_str(value, false)?;
                self.weights = Weights::of(self.variant.rule().into());
            }
            ("nodes", _) => self.limits = Limits::nodes(value.parse()?),
            ("ms", _) => self.limits = Limits::time(Duration::from_millis(value.parse()?)),
            ("weights", "patterns") => self.weights.network = None,
            ("weights", "untrained") => {
                self.weights = Weights { patterns: Arc::default(), network: None }
            }
            ("weights", path) => {
                let bytes = std::fs::read(path)?;
                self.weights = match Network::from_bytes(&bytes) {
                    Some(network) => self.weights.clone().with_network(Arc::new(network)),
                    None => Weights {
                        patterns: PatternWeights::from_bytes(&bytes).ok_or("not weights")?.into(),
                        network: None,
                    },
                };
            }
            _ => {
                *self
                    .tuning
                    .knobs()
                    .into_iter()
                    .find(|knob| knob.0 == key)
                    .ok_or("no such key")?
                    .1 = value.parse()?
            }
        }
        Ok(())
    }

    pub fn engine(&self, seed: u64) -> Engine {
        let nodes_in_the_time = self.limits.time.map(|time| time.as_millis() as u64 * NODES_A_MS);
        let nodes = self.limits.nodes.or(nodes_in_the_time).unwrap_or(u64::MAX);
        let options = Options {
            // A short search needs only a small table, which is quick to make.
            memory: (16 << 20) + BYTES_A_NODE * nodes.min(1 << 17) as usize,
            seed,
            ..Options::default()
        };
        lab::engine(options, self.weights.clone(), self.tuning)
    }
}
