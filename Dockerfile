FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN python -m venv /opt/rentgen \
    && /opt/rentgen/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,metrics]'

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home rentgen && install --directory --owner rentgen /app/data
COPY --from=build /opt/rentgen /opt/rentgen
ENV PATH=/opt/rentgen/bin:$PATH
USER 10001
# The database is data/rentgen.db unless DATABASE_URL says otherwise.
WORKDIR /app
VOLUME /app/data
ENTRYPOINT ["rentgen"]
CMD ["run"]
