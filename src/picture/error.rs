use super::pixels::MAX_PIXELS;

/// Why a picture gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    #[error("not a PNG or JPEG picture")]
    NotAPicture,
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error(
        "the picture has {width}x{height} pixels, and at most {} million can be read",
        MAX_PIXELS / 1_000_000
    )]
    TooLarge { width: usize, height: usize },
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
}

impl PictureError {
    pub fn in_chinese(&self) -> String {
        match self {
            Self::NotAPicture => "这不是 PNG 或 JPEG 图片".to_owned(),
            Self::Damaged => "图片已损坏或不完整".to_owned(),
            Self::TooLarge { width, height } => {
                format!("图片有 {width}×{height} 像素，最多只能读取 {} 万像素", MAX_PIXELS / 10_000)
            }
            Self::NoBoard => "图片中没有找到扫雷局面".to_owned(),
        }
    }
}
