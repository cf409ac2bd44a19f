//! Every refusal can be told in Chinese, with its place and its numbers.

use minesweeper::formats::{self, Content, Format};
use minesweeper::record::stored;

use crate::samples::Sample;
use crate::support::layout_from;

#[test]
fn a_refusal_in_chinese_keeps_its_details() {
    let own = stored::to_json(&crate::replay(Sample::default().rawvf()));
    for (file, expected) in [
        (vec![3, 2, 0, 1, 3, 0], "MBF 雷图在第 4 字节（雷的位置）有误：第 1 行第 4 列超出了雷区"),
        (vec![9, 9, 0, 10, 1, 1, 2], "MBF 雷图不完整，到第 7 字节（雷的位置）就中断了"),
        ("9x9n10:4,4,m8619".into(), "雷图代码不完整：应有 21 位，还差 17 位"),
        ("3x2n2:20".into(), "雷图代码有误：开头写的是 2 颗雷，解出来却有 1 颗，有地方抄错了"),
        ("2x2x1\nHH\n1\n".into(), "第 3 行：局面有误：每行应有 2 格，这一行有 1 格"),
        ("*..\n..\n".into(), "第 2 行：这一行有 2 格，而第 1 行有 3 格"),
        ("**\n".into(), "第 1 行：2x1 的雷区最多放 1 颗雷，这里有 2 颗"),
        (
            "Autoflag: On\nBoard:\n*0\nEvents:\n0 lc (0 0)\n".into(),
            "RAWVF 录像使用了不支持的设置（Autoflag），无法回放",
        ),
        (own.replace("\"moves\"", "\"steps\"").into(), "扫雷录像已损坏：缺少“moves”这一项"),
        (own.replacen(',', ",\n,", 1).into(), "扫雷录像已损坏：第 2 行第 1 列不符合 JSON 语法"),
    ] {
        assert_eq!(formats::read(&file).unwrap_err().in_chinese(), expected);
    }
}

#[test]
fn the_systems_refusals_and_those_of_saving_are_in_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| formats::open(&folder.path().join(name)).unwrap_err().in_chinese();
    assert_eq!(refusal("missing.avf"), "无法读取：文件或文件夹不存在");
    assert_eq!(refusal(""), "无法读取：这是一个文件夹");
    let board = Content::Board(layout_from(&["*."]));
    let unwritable = formats::write(Format::Avf, &board).unwrap_err();
    assert_eq!(unwritable.in_chinese(), "AVF 录像只能读取，不能保存");
    let newer = stored::from_json(r#"{"version": 9}"#).unwrap_err();
    assert_eq!(newer.in_chinese(), "文件格式是第 9 版，需要更新本程序才能打开");
}

#[test]
fn no_english_is_left_in_the_refusal_of_a_damaged_file() {
    let mut refused = 0;
    for (_, original) in Sample::default().all_files() {
        for at in 0..original.len().min(150) {
            let mut file = original.clone();
            file[at] ^= 0x15;
            let Err(error) = formats::read(&file) else { continue };
            let chinese = error.in_chinese();
            let is_word =
                |word: &&str| word.len() > 1 && word.bytes().all(|c| c.is_ascii_lowercase());
            assert!(
                !chinese.is_ascii() && !chinese.split(' ').any(|it| is_word(&it) && it != "format"),
                "{chinese}"
            );
            refused += 1;
        }
    }
    assert!(refused > 300, "{refused}");
}
