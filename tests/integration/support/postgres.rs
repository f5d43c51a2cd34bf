//! A database for each test, on one private PostgreSQL for the test process.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use slowmate::ops::database::{Database, Purpose, Settings};
use sqlx::{AssertSqlSafe, PgPool};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::OnceCell;
use url::form_urlencoded::byte_serialize;

use super::scratch;

/// The runtime of the shared connections. A connection belongs to the runtime that made it, and a
/// test's own runtime ends with the test.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_multi_thread();
    builder.worker_threads(1).enable_all().build().unwrap()
});

/// A database that is dropped with this value.
pub struct TestDatabase {
    name: String,
    url: String,
}

impl TestDatabase {
    /// Creates an empty database, without even the migrations.
    pub async fn create() -> Self {
        Self::create_with("").await
    }

    /// Clones a template that has every migration, which is quicker than running them.
    pub async fn migrated() -> Self {
        static TEMPLATE: OnceCell<()> = OnceCell::const_new();
        let build = || async {
            let pool = shared_postgres().await;
            execute(pool, "CREATE DATABASE migrated".into()).await;
            let database_url = Some(url_of(pool, "migrated"));
            open(&Settings { database_url, data_dir: None }).await.close().await;
        };
        RUNTIME.spawn(TEMPLATE.get_or_init(build)).await.unwrap();
        Self::create_with("TEMPLATE migrated").await
    }

    /// Creates a database with these options of `CREATE DATABASE`.
    pub async fn create_with(options: &'static str) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        let creation = RUNTIME.spawn(async move {
            let pool = shared_postgres().await;
            execute(pool, format!("CREATE DATABASE {name} {options}")).await;
            let url = url_of(pool, &name);
            Self { name, url }
        });
        creation.await.unwrap()
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Opens and migrates the database as the product does.
    pub async fn open(&self) -> Database {
        let settings = Settings { database_url: Some(self.url.clone()), data_dir: None };
        open(&settings).await
    }

    /// Ends every connection to the database, and then refuses or takes new ones.
    pub async fn set_reachable(&self, is_reachable: bool) {
        let name = self.name.clone();
        let change = RUNTIME.spawn(async move {
            let pool = shared_postgres().await;
            execute(pool, format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {is_reachable}")).await;
            let connections = format!("pg_stat_activity WHERE datname = '{name}'");
            execute(pool, format!("SELECT pg_terminate_backend(pid) FROM {connections}")).await;
        });
        change.await.unwrap();
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        RUNTIME.spawn(async { execute(shared_postgres().await, statement).await });
    }
}

/// Opens a database as a command does.
pub async fn open(settings: &Settings) -> Database {
    let opened = Database::open(settings, Purpose::Command).await;
    opened.unwrap_or_else(|error| panic!("{error}"))
}

async fn shared_postgres() -> &'static PgPool {
    static SHARED: OnceCell<Database> = OnceCell::const_new();
    let start = || async {
        let settings = Settings { database_url: None, data_dir: Some(scratch::folder()) };
        let database = open(&settings).await;
        // Nothing here has to survive a power cut, and no table is large enough to pay for compiling.
        for setting in ["fsync", "full_page_writes", "synchronous_commit", "jit"] {
            execute(database.pool(), format!("ALTER SYSTEM SET {setting} = off")).await;
        }
        // Four tests may each run two servers beside their own pool. This needs a restart.
        execute(database.pool(), "ALTER SYSTEM SET max_connections = 300".into()).await;
        database.close().await;
        let database = open(&settings).await;
        let most = sqlx::query_scalar("SHOW max_connections").fetch_one(database.pool()).await;
        assert_eq!(most.ok(), Some("300".to_owned()), "PostgreSQL was not restarted");
        database
    };
    SHARED.get_or_init(start).await.pool()
}

async fn execute(pool: &PgPool, statement: String) {
    let query = sqlx::raw_sql(AssertSqlSafe(statement));
    query.execute(pool).await.unwrap();
}

pub fn url_of(pool: &PgPool, database: &str) -> String {
    let options = pool.connect_options();
    let socket = options.get_socket().unwrap().as_os_str();
    let host: String = byte_serialize(socket.as_encoded_bytes()).collect();
    let (user, port) = (options.get_username(), options.get_port());
    format!("postgres:///{database}?host={host}&port={port}&user={user}&sslmode=disable")
}
