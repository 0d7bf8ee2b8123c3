# The server with PostgreSQL, for a proxy on this machine. Set the three variables in a file `.env`.
services:
  hangman:
    build: .
    restart: always
    ports:
      - 127.0.0.1:8080:8080
    environment:
      HANGMAN_DATABASE: postgres://hangman@database/hangman
      PGPASSWORD: ${DATABASE_PASSWORD:?choose one}
      HANGMAN_URL: ${HANGMAN_URL:?the address that people use}
      HANGMAN_PASSPHRASE: ${HANGMAN_PASSPHRASE:?for teachers}
      HANGMAN_TRUST_PROXY: 'true'
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: always
    environment:
      POSTGRES_USER: hangman
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?choose one}
    volumes:
      - classes:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hangman]
      interval: 3s
      retries: 20

volumes:
  classes:
