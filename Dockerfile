FROM node:24-slim AS build
WORKDIR /app
COPY . .
# The second install leaves only the packages that the server needs to run.
RUN npx -y pnpm@10 install --frozen-lockfile --ignore-scripts \
  && npx -y pnpm@10 build \
  && rm -rf node_modules \
  && npx -y pnpm@10 install --frozen-lockfile --ignore-scripts --prod

FROM node:24-slim
ENV NODE_ENV=production XDG_DATA_HOME=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data \
  && ln -s /app/bin/waybread.js /usr/local/bin/waybread
USER node
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4747/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["waybread"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4747"]
