use std::io::ErrorKind as Os;

use crate::record::wording::Locale;

pub fn system_cause(kind: Os, message: &str, t: Locale) -> String {
    match (t, kind) {
        (Locale::Chinese, _) => system_cause_in_chinese(kind).to_owned(),
        (_, Os::NotFound) => "no such file or folder".to_owned(),
        (_, Os::PermissionDenied | Os::ReadOnlyFilesystem) => kind.to_string(),
        (_, Os::IsADirectory) => "it is a folder".to_owned(),
        _ => message.to_owned(),
    }
}

/// Why the system refused to read or write a file.
pub fn system_cause_in_chinese(kind: Os) -> &'static str {
    match kind {
        Os::NotFound => "文件或文件夹不存在",
        Os::PermissionDenied => "没有权限",
        Os::ReadOnlyFilesystem => "磁盘是只读的",
        Os::IsADirectory => "这是一个文件夹",
        Os::NotADirectory => "路径中有一级不是文件夹",
        Os::AlreadyExists => "已有同名的文件",
        Os::StorageFull => "磁盘已满",
        Os::QuotaExceeded => "磁盘配额已用完",
        Os::FileTooLarge => "文件太大，磁盘存不下",
        Os::InvalidFilename | Os::InvalidInput => "文件名无效或太长",
        Os::ResourceBusy | Os::ExecutableFileBusy | Os::WouldBlock => "文件正被其他程序占用",
        Os::OutOfMemory => "内存不足",
        Os::TimedOut => "等待超时",
        Os::NetworkDown
        | Os::NetworkUnreachable
        | Os::HostUnreachable
        | Os::NotConnected
        | Os::StaleNetworkFileHandle => "连不上文件所在的网络位置",
        Os::BrokenPipe | Os::Interrupted | Os::UnexpectedEof | Os::WriteZero => "读写中途被打断",
        Os::Unsupported => "系统不支持这项操作",
        _ => "系统读写出错",
    }
}
