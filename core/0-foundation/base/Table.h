#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <vector>

namespace espalier {

/// Throws an Error. A stale id thus ends as a refused edit, and never as a crash.
[[noreturn]] void throwMissingRow();

/// Rows by id. Copies share the chunks that neither has changed, which makes undo steps and workers'
/// snapshots cheap. A row has a member `id`; ids are not given out twice.
template <class Row>
class Table {
public:
    using Key = decltype(Row::id);

    class Iterator {
    public:
        using value_type = Row;
        using difference_type = std::ptrdiff_t;
        Iterator() = default;

        Iterator(const Table* table, int at) : m_table(table), m_at(at - 1) { ++*this; }

        const Row& operator*() const { return *m_row; }

        const Row* operator->() const { return m_row; }

        Iterator& operator++() {
            do {
                m_row = m_table->find(Key(++m_at));
            } while (m_row == nullptr && m_at < m_table->m_idLimit);
            return *this;
        }

        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        bool operator==(const Iterator& other) const { return m_row == other.m_row; }

    private:
        const Table* m_table = nullptr;
        const Row* m_row = nullptr;
        int m_at = 0;
    };

    [[nodiscard]] Iterator begin() const { return {this, 0}; }

    [[nodiscard]] Iterator end() const { return {}; }

    [[nodiscard]] int size() const { return m_size; }

    [[nodiscard]] bool empty() const { return m_size == 0; }

    /// The id that the next row gets, and so the size of an array indexed by id.
    [[nodiscard]] int idLimit() const { return m_idLimit; }

    /// New rows get no id below `limit`.
    void retireIdsBelow(int limit) {
        if (limit > m_idLimit) {
            m_idLimit = limit;
            m_chunks.resize(chunkOf(Key(limit - 1)) + 1);
        }
    }

    [[nodiscard]] const Row* find(Key id) const {
        if (!id.valid() || id.value() >= m_idLimit) {
            return nullptr;
        }
        const auto& chunk = m_chunks[chunkOf(id)];
        return chunk && (*chunk)[slotOf(id)].id.valid() ? &(*chunk)[slotOf(id)] : nullptr;
    }

    [[nodiscard]] bool contains(Key id) const { return find(id) != nullptr; }

    const Row& operator[](Key id) const {
        const Row* row = find(id);
        if (row == nullptr) [[unlikely]] {
            throwMissingRow();
        }
        return *row;
    }

    /// The row, to change. References taken earlier may go on showing the old value.
    Row& edit(Key id) { return writableSlot((*this)[id].id); }

    Key add(Row row) {
        const Key id(m_idLimit);
        row.id = id;
        insert(std::move(row));
        return id;
    }

    /// Adds a row under `row.id`.
    void insert(Row row) {
        const Key id = row.id;
        assert(id.valid() && !contains(id));
        retireIdsBelow(id.value() + 1);
        writableSlot(id) = std::move(row);
        ++m_size;
    }

    void remove(Key id) {
        if (contains(id)) {
            writableSlot(id) = Row();
            --m_size;
        }
    }

    /// A row that differs between two tables. `before` is null for an added row, and `after` for a removed
    /// row.
    struct Change {
        const Row* before = nullptr;
        const Row* after = nullptr;
    };

    /// The changed rows, by id. Shared chunks are skipped, so a small edit of a large table costs little.
    [[nodiscard]] std::vector<Change> changesSince(const Table& earlier) const {
        std::vector<Change> changes;
        for (std::size_t chunk = 0; chunk < std::max(m_chunks.size(), earlier.m_chunks.size()); ++chunk) {
            const Chunk* oldChunk = earlier.chunkAt(chunk);
            const Chunk* newChunk = chunkAt(chunk);
            for (std::size_t slot = 0; oldChunk != newChunk && slot < chunkRows; ++slot) {
                const Row* before = rowIn(oldChunk, slot);
                const Row* after = rowIn(newChunk, slot);
                const bool inBoth = before != nullptr && after != nullptr;
                if (inBoth ? *before != *after : before != after) {
                    changes.push_back({before, after});
                }
            }
        }
        return changes;
    }

    /// Compares the rows, and ignores retired ids.
    bool operator==(const Table& other) const {
        return m_size == other.m_size && changesSince(other).empty();
    }

private:
    static constexpr std::size_t chunkRows = 256;
    using Chunk = std::array<Row, chunkRows>;

    static std::size_t chunkOf(Key id) { return static_cast<std::size_t>(id.value()) / chunkRows; }

    static std::size_t slotOf(Key id) { return static_cast<std::size_t>(id.value()) % chunkRows; }

    [[nodiscard]] const Chunk* chunkAt(std::size_t chunk) const {
        return chunk < m_chunks.size() ? m_chunks[chunk].get() : nullptr;
    }

    static const Row* rowIn(const Chunk* chunk, std::size_t slot) {
        return chunk != nullptr && (*chunk)[slot].id.valid() ? &(*chunk)[slot] : nullptr;
    }

    /// Copy on write: a chunk that another table shares is copied first.
    Row& writableSlot(Key id) {
        auto& chunk = m_chunks[chunkOf(id)];
        if (!chunk) {
            chunk = std::make_shared<Chunk>();
        } else if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        }
        return (*chunk)[slotOf(id)];
    }

    std::vector<std::shared_ptr<Chunk>> m_chunks;
    int m_size = 0;
    int m_idLimit = 0;
};

} // namespace espalier
