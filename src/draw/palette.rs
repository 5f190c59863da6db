//! Colours. Blue is water on the board and orange is water that left.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    pub(crate) const BLACK: Self = Self::hex(0x0b1016);

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// `share` of the way towards `other`.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let channel = |at: usize| {
            f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share + 0.5
        };
        Self([channel(0) as u8, channel(1) as u8, channel(2) as u8, channel(3) as u8])
    }

    pub(crate) fn faded(mut self, opacity: f64) -> Self {
        self.0[3] = (f64::from(self.0[3]) * opacity.min(1.0)) as u8;
        self
    }

    pub(crate) fn opaque(mut self) -> Self {
        self.0[3] = 255;
        self
    }

    /// The colour of clear water in daylight: brighter, with its middle channel raised, as from blue to cyan.
    pub(crate) fn sky(self) -> Self {
        let mut channels = self.bright().0;
        let [red, green, blue, _] = channels;
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        for channel in channels[..3].iter_mut().filter(|channel| **channel > least) {
            *channel += (most - *channel) / 3;
        }
        Self(channels)
    }

    pub(crate) fn foam(self) -> Self {
        self.sky().mix(Self::WHITE, 0.55)
    }

    pub(crate) fn glint(self) -> Self {
        self.sky().mix(Self::WHITE, 0.92).faded(0.85)
    }

    pub(crate) fn bright(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let lifted = |channel: u8| channel.saturating_add(channel / 4);
        Self([lifted(red), lifted(green), lifted(blue), alpha]).mix(self, 0.25)
    }

    pub(crate) fn deep(self) -> Self {
        self.mix(Self::BLACK, 0.14)
    }

    pub(crate) fn is_light(self) -> bool {
        let [red, green, blue, _] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue > 128_000
    }

    /// Text that can be read on this colour.
    pub(crate) fn ink(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }

    pub(crate) fn to_css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Palette {
    /// The panel's colour as its author gave it, which may be transparent.
    pub(crate) panel: Colour,
    /// The same made opaque, for halos and for whatever must hide what is behind it.
    pub(crate) background: Colour,
    pub(crate) text: Colour,
    pub(crate) muted: Colour,
    pub(crate) tray: Colour,
    pub(crate) square_light: Colour,
    pub(crate) square_dark: Colour,
    pub(crate) water: Colour,
    pub(crate) spill: Colour,
    /// For the chance of surviving from a square, which is not water and adds up to nothing.
    pub(crate) survival: Colour,
}

impl Palette {
    /// Each is also the CSS custom property `--kp-<name>`.
    pub(crate) const NAMES: [&str; 9] = [
        "background",
        "text",
        "muted",
        "tray",
        "square-light",
        "square-dark",
        "water",
        "spill",
        "survival",
    ];

    pub(crate) fn defaults(dark: bool) -> [Colour; 9] {
        let light = [
            0xfcfbf8, 0x19232e, 0x566170, 0xedeeea, 0xf8f4ea, 0xe4dcc8, 0x1565c8, 0xdb7412,
            0x7443c4,
        ];
        let night = [
            0x10151c, 0xe9eef5, 0x9caabb, 0x171e27, 0x3b485a, 0x2d3847, 0x3b9bf5, 0xf29a3f,
            0xb293f5,
        ];
        (if dark { night } else { light }).map(Colour::hex)
    }

    pub(crate) fn new(colours: [Colour; 9]) -> Self {
        let [panel, text, muted, tray, square_light, square_dark, water, spill, survival] = colours;
        let behind = Self::defaults(text.is_light())[0];
        let background = behind.mix(panel.opaque(), f64::from(panel.0[3]) / 255.0);
        Self {
            panel,
            background,
            text,
            muted,
            tray,
            square_light,
            square_dark,
            water,
            spill,
            survival,
        }
    }

    /// The border that carries the coordinates.
    pub(crate) fn rim(&self) -> Colour {
        self.square_light.mix(self.square_dark, 0.5).mix(self.background, 0.2)
    }

    /// The colour of the basin's water, which deepens as `level` goes from 0 to 1.
    pub(crate) fn basin(&self, level: f64) -> Colour {
        let mut full = self.spill;
        if !self.tray.is_light() {
            // A colour that is merely darkened turns muddy, so over a dark floor it is made purer.
            let most = u32::from(full.0[..3].iter().fold(1, |most, &channel| channel.max(most)));
            full.0[..3].iter_mut().for_each(|part| *part = (u32::from(*part).pow(2) / most) as u8);
        }
        self.tray.mix(self.background, 0.5).mix(full, 0.06 + 0.16 * level)
    }

    /// The text's colour, unless it could not be read on `ground`.
    pub(crate) fn ink_on(&self, ground: Colour) -> Colour {
        if self.text.is_light() == ground.is_light() { ground.ink() } else { self.text }
    }

    /// The colour of a tile. The faintest still differs from an empty square.
    pub(crate) fn tile(&self, colour: Colour, level: f64) -> Colour {
        self.background.mix(colour, 0.12 + 0.88 * level.min(1.0))
    }

    /// The side of the board.
    pub(crate) fn edge(&self) -> Colour {
        self.square_dark.mix(Colour::BLACK, 0.22)
    }

    pub(crate) fn line(&self) -> Colour {
        self.background.mix(self.muted, 0.45)
    }

    /// Forced colours make both squares alike, and then only lines can part them.
    pub(crate) fn needs_grid_lines(&self) -> bool {
        self.square_light == self.square_dark
    }
}
