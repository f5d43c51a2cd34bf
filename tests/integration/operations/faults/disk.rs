//! A small disk for the site's tables, which a test can fill.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use sqlx::{AssertSqlSafe, PgPool};

use crate::support::scratch;

pub struct Disk {
    folder: PathBuf,
    /// Only root can mount one. For others, triggers give PostgreSQL's error for a full disk.
    is_real: bool,
}

impl Disk {
    /// Becomes the tablespace `small`.
    pub async fn attach(pool: &PgPool) -> Self {
        let folder = scratch::folder();
        let mut mount = Command::new("mount");
        let mounted = mount.args(["-t", "tmpfs", "-o", "size=64m", "tmpfs"]).arg(&folder).output();
        let disk = Self { folder, is_real: mounted.is_ok_and(|output| output.status.success()) };
        // The folder must belong to PostgreSQL's user, so PostgreSQL makes it.
        fs::set_permissions(&disk.folder, Permissions::from_mode(0o777)).unwrap();
        let tables = disk.folder.join("tables").display().to_string();
        for statement in [
            format!("COPY (SELECT WHERE false) TO PROGRAM 'mkdir \"{tables}\"'"),
            format!("CREATE TABLESPACE small LOCATION '{tables}'"),
        ] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(pool).await.unwrap();
        }
        disk
    }

    /// `pool` leads to the database on this disk.
    pub async fn fill(&self, pool: &PgPool) {
        if self.is_real {
            let mut ballast = File::create(self.folder.join("ballast")).unwrap();
            let copied = io::copy(&mut io::repeat(0).take(65 << 20), &mut ballast);
            assert_eq!(copied.unwrap_err().kind(), io::ErrorKind::StorageFull);
            return;
        }
        let triggers = "
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION no_room();
            CREATE TRIGGER no_room BEFORE INSERT ON disk_probes FOR EACH ROW EXECUTE FUNCTION no_room()";
        sqlx::raw_sql(triggers).execute(pool).await.unwrap();
    }

    pub async fn free(&self, pool: &PgPool) {
        if self.is_real {
            fs::remove_file(self.folder.join("ballast")).unwrap();
        } else {
            sqlx::raw_sql("DROP FUNCTION no_room CASCADE").execute(pool).await.unwrap();
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if self.is_real {
            _ = Command::new("umount").arg("--lazy").arg(&self.folder).status();
        }
    }
}
