FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund
RUN npm pack

FROM node:22-slim
WORKDIR /app
COPY --from=build /source/guess-the-word-*.tgz ./
RUN npm install --prefix . --no-audit --no-fund ./guess-the-word-*.tgz
RUN install -d -o node /data
USER node
ENV PATH=/app/node_modules/.bin:$PATH HANGMAN_HOME=/data HANGMAN_HOST=0.0.0.0
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["hangman"]
CMD ["serve"]
